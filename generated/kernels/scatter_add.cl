// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, index: int64, rank 3, source: float32, rank 3)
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

// Check 1, forward (x: float32, rank 3, index: int64, rank 3, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_7c873d3dfa084f8c9f2f0edd(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const long* restrict a2,
    int n15,
    int n16,
    __global const float* restrict a3,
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
        int v17 = v5 * n15 + i13 * n16 + v11;
        long v18 = a2[v17];
        int v19 = v18 == (long)v9;
        float v20 = a3[v17];
        float v21 = v19 ? v20 : 0.0f;
        acc12 = acc12 + v21;
    }
    int v24 = v5 * n22 + v9 * n23 + v11;
    float v25 = a1[v24];
    float v26 = v25 + acc12;
    a0[v24] = v26;
}

// Check 1, backward (x: float32, rank 3, index: int64, rank 3, source: float32, rank 3)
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

// Check 1, backward (x: float32, rank 3, index: int64, rank 3, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_24793d567bdace75237acedd(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a2,
    long n12,
    __global const long* restrict a1,
    int n13,
    int n14,
    long n17,
    long n20,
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
    int v15 = v5 * n13 + v9 * n14 + v11;
    long v16 = a1[v15];
    long v18 = (long)v5 * n12 + v16 * n17 + (long)v11;
    int v19 = v16 >= 0L;
    int v21 = v16 < n20;
    int v22 = v19 & v21;
    float v23 = v22 ? a2[v18] : (float)0;
    a0[v15] = v23;
}
