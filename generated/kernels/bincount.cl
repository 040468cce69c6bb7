// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (labels: int64, rank 1, weights: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_aaeb6e3bc024f86cfd198f32(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (labels: int64, rank 1, weights: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_66fa3f6d52b861b8ecbfeb8a(
    int n1,
    int n6,
    __global const long* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a1[i5];
        int v8 = v7 == (long)i3;
        float v9 = a2[i5];
        float v10 = v8 ? v9 : 0.0f;
        acc4 = acc4 + v10;
    }
    a0[i3] = acc4;
}

// Check 1, backward (labels: int64, rank 1, weights: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_65faa3dd895f706dfdcb5163(
    int n1,
    __global const float* restrict a2,
    __global const long* restrict a1,
    long n6,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    float v9 = v8 ? a2[v4] : (float)0;
    a0[i3] = v9;
}
