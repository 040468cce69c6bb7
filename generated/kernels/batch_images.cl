// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (images: uint8, rank 4, rows: int64, rank 1, mean: float32, rank 1, std: float32, rank 1)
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

// Check 1, forward (images: uint8, rank 4, rows: int64, rank 1, mean: float32, rank 1, std: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_d18030afc39e349fa172a801(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const uchar* restrict a2,
    __global const long* restrict a1,
    long n13,
    long n14,
    long n17,
    float n22,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0,
    int n28,
    int n29
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long v12 = a1[v5];
    long v15 = v12 * n13 + (long)v9 * n14 + (long)v11;
    int v16 = v12 >= 0L;
    int v18 = v12 < n17;
    int v19 = v16 & v18;
    int v20 = (int)(v19 ? a2[v15] : (uchar)0);
    float v21 = (float)v20;
    float v23 = v21 / n22;
    float v24 = a3[v9];
    float v25 = v23 - v24;
    float v26 = a4[v9];
    float v27 = v25 / v26;
    int v30 = v5 * n28 + v9 * n29 + v11;
    a0[v30] = v27;
}

// Check 1, backward (images: uint8, rank 4, rows: int64, rank 1, mean: float32, rank 1, std: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_0536b1edbef8e890e8fbfdf2(
    int n1,
    __global const float* restrict a3,
    int n8,
    int n10,
    __global const float* restrict a2,
    int n11,
    int n12,
    __global const float* restrict a4,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a3[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        for (int i9 = 0; i9 < n10; i9 += 1) {
            int v13 = i7 * n11 + i3 * n12 + i9;
            float v14 = a2[v13];
            float v15 = v14 / v6;
            float v16 = -v15;
            acc4 = acc4 + v16;
            float v17 = a4[v13];
            float v18 = v17 / v6;
            float v19 = -v18;
            acc5 = v14 * v19 + acc5;
        }
    }
    a0[i3] = acc4;
    a1[i3] = acc5;
}
