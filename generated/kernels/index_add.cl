// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, index: int64, rank 1, source: float32, rank 3)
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

// Check 1, forward (x: float32, rank 3, index: int64, rank 1, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_d319fc882fda673287eaae70(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const long* restrict a2,
    __global const float* restrict a3,
    int n17,
    int n18,
    __global const float* restrict a1,
    int n22,
    int n23,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        long v15 = a2[i13];
        int v16 = v15 == (long)v9;
        int v19 = v5 * n17 + i13 * n18 + v11;
        float v20 = a3[v19];
        float v21 = v16 ? v20 : 0.0f;
        acc12 = acc12 + v21;
    }
    int v24 = v5 * n22 + v9 * n23 + v11;
    float v25 = a1[v24];
    float v26 = v25 + acc12;
    a0[v24] = v26;
}

// Check 1, backward (x: float32, rank 3, index: int64, rank 1, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_d8f67e83d4541fc6d3f50a8e(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    a0[i3] = v4;
}

// Check 1, backward (x: float32, rank 3, index: int64, rank 1, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_a2beb6b0195211a5601f2e00(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a2,
    long n12,
    __global const long* restrict a1,
    long n14,
    long n17,
    __global float* restrict a0,
    int n21,
    int n22
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long v13 = a1[v9];
    long v15 = (long)v5 * n12 + v13 * n14 + (long)v11;
    int v16 = v13 >= 0L;
    int v18 = v13 < n17;
    int v19 = v16 & v18;
    float v20 = v19 ? a2[v15] : (float)0;
    int v23 = v5 * n21 + v9 * n22 + v11;
    a0[v23] = v20;
}
